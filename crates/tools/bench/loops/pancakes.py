"""List slicing and swapping."""


def flips(stack):
    count = 0
    while (top := stack[0]) != 0:
        stack[: top + 1] = stack[top::-1]
        count += 1
    return count


def bubble(items):
    for end in range(len(items) - 1, 0, -1):
        for i in range(end):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]
    return items


def main():
    stack, most = list(range(10)), 0
    for turn in range(60_000):
        i, j = turn % 10, turn * 7 % 9
        stack[i], stack[j] = stack[j], stack[i]
        most = max(most, flips(stack[:]))
    print(most, bubble([i * 7919 % 1500 for i in range(1500)])[700])


main()
