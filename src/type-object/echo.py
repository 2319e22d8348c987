class Echo:
    pass


echo = Echo()
Echo.__call__ = echo
try:
    echo()
except RecursionError as error:
    print(type(error).__name__)
