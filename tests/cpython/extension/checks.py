"""The same checks, made of `handmade` and of `with_pyo3`.

Run them with `cargo xtask extension tests/cpython/extension/checks.py`.
"""

import copy
import gc
import importlib
import subprocess
import sys
import unittest
import weakref
from concurrent import interpreters
from fractions import Fraction

HEAPTYPE, IMMUTABLETYPE = 1 << 9, 1 << 8


class Unit:
    """Something that can be watched, and can hold an amount."""


class Checks:
    name = None

    def setUp(self):
        self.Amount = importlib.import_module(self.name).Amount
        gc.collect()
        gc.disable()
        self.addCleanup(gc.enable)

    def import_afresh(self):
        """Another copy of the module, which only the caller holds."""
        first = sys.modules.pop(self.name)
        try:
            return importlib.import_module(self.name)
        finally:
            sys.modules[self.name] = first

    def test_it_keeps_a_float_and_the_very_unit(self):
        unit = Unit()
        amount = self.Amount(unit=unit, value=Fraction(1, 2))
        self.assertEqual((type(amount.value), amount.value), (float, 0.5))
        self.assertIs(amount.unit, unit)
        self.assertEqual(repr(self.Amount(1e100, "µg")), "Amount(1e+100, 'µg')")

    def test_wrong_arguments(self):
        for args in [(), (1,), ("1", "kg"), (None, "kg"), (1, "kg", 2)]:
            self.assertRaises(TypeError, self.Amount, *args)
        self.assertRaises(TypeError, self.Amount, 1, "kg", colour="red")
        self.assertRaises(OverflowError, self.Amount, 10**400, "kg")

    def test_adding(self):
        a, b = self.Amount(2, ["kg"]), self.Amount(0.5, ["kg"])
        total = a + b
        self.assertEqual((total.value, a.value, (a + a).value), (2.5, 2, 4))
        self.assertIs(total.unit, a.unit)

    def test_a_unit_is_the_same_as_itself_even_if_it_is_unequal(self):
        odd = self.Amount(1, float("nan"))
        self.assertEqual((odd + odd).value, 2)

    def test_units_that_differ_or_cannot_be_compared(self):
        class Awkward:
            def __eq__(self, other):
                raise KeyError

        with self.assertRaisesRegex(ValueError, "^the units differ$"):
            self.Amount(1, "kg") + self.Amount(1, "m")
        with self.assertRaises(KeyError):
            self.Amount(1, Awkward()) + self.Amount(1, "m")

    def test_a_wrong_operand_on_either_side_is_declined(self):
        amount = self.Amount(1, "kg")
        for other in [1, 1.5, None, Unit(), self.Amount]:
            self.assertIs(amount.__add__(other), NotImplemented)
            self.assertIs(amount.__radd__(other), NotImplemented)
            self.assertRaisesRegex(TypeError, "unsupported", lambda: amount + other)
            self.assertRaisesRegex(TypeError, "unsupported", lambda: other + amount)

    def test_the_other_operand_gets_its_turn(self):
        class Willing:
            def __radd__(self, other):
                return "mine"

        self.assertEqual(self.Amount(1, "kg") + Willing(), "mine")

    def test_a_slot_cannot_be_given_the_wrong_object(self):
        self.assertRaises(TypeError, self.Amount.__add__, 1, 2)
        self.assertRaises(TypeError, self.Amount.__repr__, 1)
        self.assertRaises(TypeError, self.Amount.unit.__get__, 1)
        self.assertRaises(TypeError, self.Amount.unit.__set__, Unit(), "kg")
        self.assertRaises(TypeError, self.Amount.__new__, int, 1, "kg")
        self.assertRaises(TypeError, object.__new__, self.Amount)
        self.assertRaises(TypeError, copy.copy, self.Amount(1, "kg"))

    def test_only_the_unit_can_be_assigned_and_nothing_deleted(self):
        amount = self.Amount(1, "kg")
        amount.unit = None
        for name in ["value", "colour"]:
            self.assertRaises(AttributeError, setattr, amount, name, 2)
        for name in ["value", "unit", "colour"]:
            self.assertRaises(AttributeError, delattr, amount, name)
        self.assertEqual((amount.value, amount.unit), (1, None))

    def test_it_is_an_immutable_heap_type(self):
        both = HEAPTYPE | IMMUTABLETYPE
        self.assertEqual(self.Amount.__flags__ & both, both)
        self.assertEqual(self.Amount.__module__, self.name)
        self.assertRaises(TypeError, setattr, self.Amount, "__add__", None)
        self.assertRaises(TypeError, delattr, self.Amount, "unit")
        self.assertRaises(TypeError, setattr, self.Amount(1, "kg"), "__class__", Unit)

    def test_a_subclass_is_an_ordinary_class_whose_sums_are_plain(self):
        class Weight(Unit, self.Amount):
            def __new__(cls, value):
                return super().__new__(cls, value, "kg")

            def __init__(self, value):
                self.label = "flour"

        Weight.colour = "white"
        weight, plain = Weight(2), self.Amount(1, "kg")
        self.assertEqual((weight.label, weight.colour), ("flour", "white"))
        for total in [weight + plain, plain + weight, Weight(1) + weight]:
            self.assertEqual((type(total), total.value), (self.Amount, 3))

    def test_a_subclass_is_finalized_while_it_is_whole(self):
        seen = []

        class Noisy(self.Amount):
            def __del__(self):
                seen.append(self.unit)

        watch = weakref.ref(Noisy(1, "kg"))
        self.assertEqual((seen, watch()), (["kg"], None))

    def test_no_count_drifts_and_no_memory_is_kept(self):
        class Sub(self.Amount):
            pass

        unit, other = Unit(), Unit()

        def work():
            for kind in [self.Amount, Sub] * 500:
                a, b = kind(1, unit), kind(2, other)
                for mistake in [
                    lambda: a + b,
                    lambda: a + unit,
                    lambda: unit + a,
                    lambda: kind(unit, unit),
                    lambda: delattr(a, "unit"),
                ]:
                    with self.assertRaises((TypeError, ValueError, AttributeError)):
                        mistake()
                b.unit = a.unit
                repr(a + b), a.value
            gc.collect()

        watched = [unit, other, self.Amount, Sub, sys.modules[self.name]]
        work()
        counts, blocks = list(map(sys.getrefcount, watched)), sys.getallocatedblocks()
        work()
        self.assertEqual(list(map(sys.getrefcount, watched)), counts)
        self.assertLess(sys.getallocatedblocks() - blocks, 100)

    def test_the_unit_dies_when_it_is_replaced_or_its_amount_dies(self):
        amount = self.Amount(1, Unit())
        first = weakref.ref(amount.unit)
        amount.unit = Unit()
        second = weakref.ref(amount.unit)
        self.assertEqual((first(), second() is None), (None, False))
        del amount
        self.assertIsNone(second())

    def test_the_collector_is_shown_the_unit_and_the_type_once_each(self):
        class Sub(self.Amount):
            __slots__ = ()

        for kind in [self.Amount, Sub]:
            self.assertCountEqual(gc.get_referents(kind(1, "kg")), ["kg", kind])

    def test_a_visitor_can_stop_the_traversal(self):
        unit = Unit()
        amount = self.Amount(1, unit)
        self.assertIn(amount, gc.get_referrers(unit))
        self.assertIn(amount, gc.get_referrers(self.Amount))

    def test_a_cycle_of_amounts_alone_is_broken(self):
        before = sys.getrefcount(self.Amount)
        amount = self.Amount(1, None)
        amount.unit = amount
        del amount
        self.assertEqual(sys.getrefcount(self.Amount), before + 1)
        gc.collect()
        self.assertEqual(sys.getrefcount(self.Amount), before)

    def test_a_cycle_through_a_subclass_is_collected(self):
        class Sub(self.Amount):
            pass

        Sub.zero = Sub(0, "kg")
        watch = weakref.ref(Sub)
        del Sub
        gc.collect()
        self.assertIsNone(watch())

    def test_a_collection_may_start_while_an_amount_is_dying(self):
        class Tidy:
            def __del__(self):
                gc.collect()

        before = sys.getrefcount(self.Amount)
        self.Amount(1, Tidy())
        self.assertEqual(sys.getrefcount(self.Amount), before)

    def test_a_long_chain_dies_without_overflowing_the_stack(self):
        chain = self.Amount(0, Unit())
        end = weakref.ref(chain.unit)
        for _ in range(300_000):
            chain = self.Amount(0, chain)
        del chain
        self.assertIsNone(end())

    def test_the_repr_of_a_cycle_is_an_error_and_not_a_crash(self):
        amount = self.Amount(1, None)
        amount.unit = amount
        self.assertRaises(RecursionError, repr, amount)

    def test_the_first_import_still_works_after_a_second_has_gone(self):
        second = self.import_afresh()
        self.assertIsNot(second, sys.modules[self.name])
        self.assertEqual((second.Amount(1, "m") + second.Amount(2, "m")).value, 3)
        del second
        gc.collect()
        self.assertEqual((self.Amount(1, "m") + self.Amount(2, "m")).value, 3)

    def test_reloading_keeps_the_type(self):
        self.assertIs(importlib.reload(sys.modules[self.name]).Amount, self.Amount)

    def test_python_ends_quietly_with_amounts_still_alive(self):
        program = f"from {self.name} import *; a = Amount(1, 0); a.unit = Amount(2, a)"
        command = [sys.executable, "-X", "dev", "-c", program]
        ended = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual((ended.returncode, ended.stderr), (0, ""))

    def run_in_another_interpreter(self):
        other = interpreters.create()
        self.addCleanup(other.close)
        other.exec(f"from {self.name} import Amount")
        other.exec("assert (Amount(1, 'm') + Amount(2, 'm')).value == 3")

    def add_while_the_units_are_replaced(self):
        class Meddler:
            def __eq__(self, other):
                a.unit = b.unit = None
                return True

        a, b = self.Amount(1, Meddler()), self.Amount(2, Meddler())
        return type((a + b).unit).__name__


class Handmade(Checks, unittest.TestCase):
    name = "handmade"

    def test_each_import_has_a_type_that_dies_with_it(self):
        second = self.import_afresh()
        second.zero = second.Amount(0, "m")
        self.assertRaises(TypeError, lambda: self.Amount(1, "m") + second.zero)
        module, kind = weakref.ref(second), id(second.Amount)
        second = None
        gc.collect()
        self.assertIsNone(module())
        self.assertNotIn(kind, [id(o) for o in gc.get_objects() if type(o) is type])

    def test_an_instance_keeps_its_module_alive_and_working(self):
        amount = self.import_afresh().Amount(1, "m")
        gc.collect()
        self.assertEqual((amount + amount).value, 2)

    def test_another_interpreter_can_import_it(self):
        self.run_in_another_interpreter()

    def test_a_comparison_may_replace_the_units(self):
        self.assertEqual(self.add_while_the_units_are_replaced(), "Meddler")


class WithPyO3(Checks, unittest.TestCase):
    name = "with_pyo3"

    def test_every_import_has_the_same_type(self):
        self.assertIs(self.import_afresh().Amount, self.Amount)

    def test_another_interpreter_is_refused(self):
        with self.assertRaisesRegex(interpreters.ExecutionFailed, "ImportError"):
            self.run_in_another_interpreter()

    def test_a_comparison_may_not_replace_the_units(self):
        self.assertRaises(RuntimeError, self.add_while_the_units_are_replaced)


if __name__ == "__main__":
    unittest.main()
