# With nothing to fill in, `%` returns the template itself, unless that is empty.
class Text(str):
    pass


print(type(Text("") % ()).__name__, type(Text("a") % ()).__name__)
