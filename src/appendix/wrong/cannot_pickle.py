import copy
import threading

try:
    copy.copy(threading.Lock())
except TypeError as error:
    print(f"TypeError: {error}")
