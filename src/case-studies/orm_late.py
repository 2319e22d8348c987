class Field:
    name = None

    def __set_name__(self, cls, name):
        self.name = name
        cls.columns = (*cls.columns, name)

    def __get__(self, row, cls):
        return self if row is None else vars(row).get(self.name)

    def __set__(self, row, value):
        vars(row)[self.name] = value


class Model:
    columns = ()

    def save(self):
        print("saving", {name: getattr(self, name) for name in self.columns})


class Book(Model):
    title = Field()


Book.year = Field()
Book.pages = Field()

book = Book()
book.title, book.year, book.pages = "Emma", 1815, 474
print(book.year)
book.save()
