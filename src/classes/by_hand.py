namespace = {"legs": 4}
Dog = type("Dog", (), namespace)
namespace["legs"] = 3

print(Dog)
print(vars(Dog)["legs"])
