# How `except*` splits a group, and puts together what its clauses raise.
def group():
    inner = ExceptionGroup("inner", [TypeError(2), KeyError(3)])
    return ExceptionGroup("outer", [ValueError(1), inner])


def show(function):
    try:
        print(function.__name__, "gave", function())
    except BaseException as error:
        print(function.__name__, "raised", repr(error), repr(error.__context__))


@show
def all_handled():
    try:
        raise group()
    except* TypeError as error:
        print(repr(error))
    except* (ValueError, LookupError) as error:
        print(repr(error))
    except* Exception:
        print("nothing is left")
    else:
        print("there was an exception")
    finally:
        print("finally")
    return "error" in locals()


@show
def some_left():
    try:
        raise group()
    except* KeyError:
        pass


@show
def raised_again():
    try:
        raise group()
    except* KeyError:
        raise
    except* ValueError:
        pass


@show
def another_raised():
    try:
        raise group()
    except* ValueError:
        raise OSError(4)


@show
def alone():
    try:
        raise ValueError(1)
    except* ValueError as error:
        print(repr(error))
        raise OSError(2)


@show
def alone_and_unmatched():
    try:
        raise ValueError(1)
    except* TypeError:
        pass


@show
def no_exception():
    try:
        pass
    except* ValueError:
        pass
    else:
        return "else"


for classes in ExceptionGroup, (ValueError, 1):

    @show
    def bad_classes():
        try:
            raise ValueError(1)
        except* classes:
            pass
