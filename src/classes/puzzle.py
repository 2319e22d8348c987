class Mixin:
    pass


for bases in (Mixin, list), (object, Mixin), (list, dict), (Mixin, 5):
    try:

        class Both(*bases):
            pass

        print(Both.__base__)
    except TypeError as error:
        print(error)
