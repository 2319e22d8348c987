"""Create, replace, hash, sort and export frozen dataclasses."""

from dataclasses import asdict, dataclass, field, replace

ROUNDS = 480


@dataclass(frozen=True, order=True)
class Place:
    zone: int
    name: str


@dataclass(frozen=True, order=True, slots=True)
class Parcel:
    place: Place
    weight: int
    note: str = field(default="", compare=False)


def batch(salt):
    parcels = [Parcel(Place(i * salt % 17, f"d{i % 5}"), i % 23) for i in range(300)]
    heavier = sorted(replace(p, weight=p.weight + 1) for p in parcels)
    rows = [asdict(p) for p in heavier[::4]]
    shared = set(parcels) & set(heavier)
    return len(shared) + sum(r["place"]["zone"] for r in rows) + len(repr(heavier[:9]))


print(sum(batch(salt) for salt in range(ROUNDS)))
