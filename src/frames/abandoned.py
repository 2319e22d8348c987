def lines():
    try:
        yield "first"
        yield "second"
    finally:
        print("the file is closed")


for line in lines():
    break
print("after one loop")

kept = lines()
for line in kept:
    break
print("after the other")
del kept
