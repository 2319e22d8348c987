import handmade
import with_pyo3

for module in handmade, with_pyo3:
    Amount = module.Amount
    print(Amount, Amount(2, "kg") + Amount(0.5, "kg"))
