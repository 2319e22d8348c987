for left, right in ([1], (2,)), ((1,), [2]):
    try:
        left += right
        print(left)
    except TypeError:
        print("TypeError")
