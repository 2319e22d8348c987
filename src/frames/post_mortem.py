def load(name):
    return parse(name.upper())


def parse(text):
    width = len(text)
    raise ValueError("bad header")


try:
    load("cat")
except ValueError as e:
    entry = e.__traceback__.tb_next

while entry:
    frame = entry.tb_frame
    print(frame.f_code.co_name, entry.tb_lineno, dict(frame.f_locals))
    entry = entry.tb_next
