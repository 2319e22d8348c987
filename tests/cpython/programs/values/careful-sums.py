# sum() keeps what rounding loses only if each integer before the floats fits a word.
class Whole(int):
    pass


floats = [1e100, 1.0, -1e100]
for before in [], [True], [2**62], [2**70], [2**62, 2**62, -(2**63)], [Whole(0)]:
    print(sum(before + floats))
print(sum(floats, 2**70), sum(floats, False), sum([0.0, 2**70, -(2**70)] + floats))
print(sum([2**63] + floats, -(2**63)))
print(sum([0.1 + 0.1j] * 10), sum([0.5, 1e100j, 1 + 1j, -1e100j]), sum([1j, 1e100, 1, -1e100]))
