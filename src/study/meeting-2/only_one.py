class Settings:
    instance = None

    def __new__(cls):
        if cls.instance is None:
            cls.instance = object.__new__(cls)
        return cls.instance

    def __init__(self):
        self.theme = "light"


first = Settings()
first.theme = "dark"
second = Settings()
print(first is second, first.theme)
