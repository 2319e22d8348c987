class Impostor:
    append = list.append


try:
    Impostor().append(1)
except TypeError as error:
    print(error)
