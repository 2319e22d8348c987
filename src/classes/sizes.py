print("a static type:", type.__sizeof__(float))
print("a heap type:", type.__basicsize__)
