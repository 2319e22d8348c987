import gc
import weakref


class Image:
    pass


gc.disable()
cache = weakref.WeakValueDictionary()
cache["logo"] = Image()
cache["photo"] = photo = Image()
cache["icon"] = icon = Image()
icon.thumbnail = icon
del icon
print(list(cache))
gc.collect()
print(list(cache))
