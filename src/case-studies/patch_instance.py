class Shop:
    def hour(self):
        return 9

    @property
    def is_open(self):
        return True


shop = Shop()
setattr(shop, "hour", lambda: 23)
print(shop.hour(), Shop().hour())
try:
    setattr(shop, "is_open", False)
except AttributeError as error:
    print(error)
