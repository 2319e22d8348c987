def attempt(action):
    try:
        print(ascii(action()))
    except Exception as error:
        print(type(error).__name__, error)



class Packet(bytes):
    pass


class Named:
    def __bytes__(self):
        return Packet("name", "ascii")


for kind in bytes, bytearray, Packet:
    for source in 3, -1, [104, 105], (256,), range(3), "text", 1.5, Named(), bytearray(2):
        attempt(lambda: kind(source))
    attempt(lambda: kind("é", "utf-8"))
    attempt(lambda: kind(1, "utf-8"))
    attempt(lambda: kind.fromhex("00 ff7F"))
    attempt(lambda: kind.fromhex("0g"))
    print(type(kind.fromhex("")).__name__, type(kind(2) + kind(1)).__name__)

print(type(bytes(Named())).__name__, bytes([7]) is bytes([7]), bytes(1) is bytes(1))
print(bytes([39, 10, 200]), bytearray([39, 92]), bytes([34, 39]))
print(hash(bytes("key", "ascii")) == hash("key"), {bytes([1, 2]): 3}[Packet([1, 2])])
print(bytes([1]) < bytearray([1, 0]), bytes([97]) == "a", bytes(3).__sizeof__())
attempt(lambda: hash(bytearray()))

for number, size in (255, 1), (256, 1), (-129, 2), (0, 0), (2**70, 9):
    attempt(lambda: number.to_bytes(size, "little"))
    attempt(lambda: int.from_bytes(number.to_bytes(size, signed=True), signed=True))
print(int(" 1_0 ".encode()), int(bytearray([102]), 16), float("1e3".encode()))
print(ord(bytes([200])))
attempt(lambda: int(bytearray([255])))
