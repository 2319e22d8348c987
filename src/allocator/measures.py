import sys
import tracemalloc

tracemalloc.start()
numbers = [n + 0.5 for n in range(1_000_000)]
traced, _ = tracemalloc.get_traced_memory()
parts = sys.getsizeof(numbers) + sum(map(sys.getsizeof, numbers))
print(f"the list:       {sys.getsizeof(numbers) / 2**20:2.0f} MB")
print(f"with its items: {parts / 2**20:2.0f} MB")
print(f"traced:         {traced / 2**20:2.0f} MB")

numbers = numbers[::25_000]
traced, _ = tracemalloc.get_traced_memory()
print(f"forty, traced:  {traced / 2**20:2.0f} MB")
