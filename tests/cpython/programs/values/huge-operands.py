"""Operations that need only a little of a huge operand."""

huge = (1 << 3_000_000) + 0x1234_5678_9ABC
print(huge & 0xFFFF_FFFF_FF, 255 & huge, huge & 0, -huge & 255)
print(huge >> 2_999_990, huge >> 3_000_001, huge >> 4_000_000, -huge >> 2_999_999)
for number in huge, -huge, 1 << 1050, 1 << 1023:
    for x in 1.5, -1.7e308, 1.7e308, float("inf"), float("-inf"), float("nan"):
        print(number < x, number == x, number != x, x <= number, x > number)
print(huge < huge + 1, -huge < huge)

row, nothing, one = tuple(range(1000)), (), 1
print([r is row for r in (row + nothing, nothing + row, row * one, one * row, row * 2)])
