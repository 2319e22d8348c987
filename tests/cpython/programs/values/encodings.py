def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


for encoding in "utf-8", "ASCII", "latin1", "utf-16", "utf_16_be", "UTF-32LE", "utf-8-sig":
    for errors in "strict", "ignore", "replace", "backslashreplace":
        attempt(lambda: "aé€😀".encode(encoding, errors))
        for data in [97, 0xE2, 0x82], [0, 0xD8, 0xD8, 0], [0xFE, 0xFF, 0, 97]:
            attempt(lambda: ascii(str(bytes(data), encoding, errors)))

try:
    bytearray([97, 0xC3, 40]).decode()
except UnicodeDecodeError as error:
    print(error.args, error.start, error.end)
attempt(lambda: "é".encode("ascii", "xmlcharrefreplace"))
attempt(lambda: "é".encode("ascii", "absent"))
attempt(lambda: str(1, "utf-8"))
