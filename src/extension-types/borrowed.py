import handmade
import with_pyo3


class Meddler:
    def __eq__(self, other):
        a.unit = "kg"
        return True


for module in handmade, with_pyo3:
    a, b = module.Amount(1, Meddler()), module.Amount(2, Meddler())
    try:
        print((a + b).value)
    except RuntimeError as error:
        print(error)
