"""Validate orders, raising, chaining and catching exceptions."""

ROUNDS = 1500000
PRICES = {"pen": 3, "ink": 11, "pad": 5}


class Rejected(Exception):
    def __init__(self, reason, code):
        super().__init__(reason)
        self.code = code


def price(item, amount):
    try:
        return PRICES[item] * int(amount)
    except KeyError as error:
        raise Rejected("unknown item", 1) from error


def main():
    items = ["pen", "cup", "ink", "pad", "hat"]
    amounts = ["1", "12", "many", "7"]
    total = bad = seen = 0
    for i in range(ROUNDS):
        try:
            total += price(items[i % 5], amounts[i % 4])
        except Rejected as error:
            bad += error.code
        except ValueError:
            bad += 2
        finally:
            seen += 1
    print(total, bad, seen)


main()
