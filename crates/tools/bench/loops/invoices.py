"""Dataclasses: made by keyword, compared, hashed, replaced and printed."""

from dataclasses import asdict, dataclass, field, replace


@dataclass(frozen=True, order=True)
class Item:
    code: str
    pence: int
    count: int = 1


@dataclass
class Invoice:
    number: int
    items: list = field(default_factory=list)
    paid: bool = False

    def __post_init__(self):
        if self.number < 0:
            raise ValueError(self.number)


def main():
    total, seen = 0, set()
    for number in range(14_000):
        invoice = Invoice(number=number)
        for line in range(5):
            item = Item(f"P{(number + line) % 97}", pence=number * line % 500)
            invoice.items.append(replace(item, count=2) if line == 3 else item)
        seen.update(invoice.items)
        total += sorted(invoice.items)[0].pence + (invoice == Invoice(number))
        if number % 8 == 0:
            total += len(asdict(invoice)["items"]) + len(repr(invoice))
    print(total, len(seen))


main()
