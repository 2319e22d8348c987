# When a waiting value, an iterator or an exception dies, on each way out of a block.
import sys


class Noisy(Exception):
    def __del__(self):
        print("  dropped", *self.args)

    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def __enter__(self):
        pass

    def __exit__(self, *details):
        print("  exit", *self.args)


def run(source):
    print(source.split("(")[0].strip())
    namespace = {"Noisy": Noisy, "sys": sys}
    exec(source, namespace)
    print("  result", repr(namespace.popitem()[1]()), sys.exception())


run("""
def out_of_everything():
    for _ in Noisy("iterator"):
        with Noisy("manager"):
            try:
                raise Noisy("exception")
            except Noisy as error:
                return Noisy("value")
            finally:
                print("  finally", sys.exception())
""")
run("""
def failing_on_the_way_out():
    try:
        try:
            return Noisy("value")
        finally:
            raise KeyError
    except KeyError:
        print("  caught")
""")
run("""
def round_again():
    for number in 1, 2:
        try:
            try:
                raise Noisy(number)
            except Noisy:
                if number == 1:
                    continue
                break
        finally:
            print("  finally", number)
    else:
        print("  no break")
""")
run("""
def rebound_meanwhile():
    value = Noisy("first")
    try:
        return value
    finally:
        value = Noisy("second")
""")
run("""
def swapped():
    a, b, c = Noisy("a"), Noisy("b"), Noisy("c")
    a, b, c = 1, 2, 3
    a, b = Noisy("d"), Noisy("e")
    (a,
     b) = 1, 2
""")
