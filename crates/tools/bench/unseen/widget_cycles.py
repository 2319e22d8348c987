"""Make and drop widget trees whose parent links and callbacks form cycles."""

import gc
import weakref

ROUNDS = 15000


class Widget:
    def __init__(self, parent):
        self.parent = parent
        self.children = []
        self.on_click = self.depth
        if parent is not None:
            parent.children.append(self)

    def depth(self):
        return 0 if self.parent is None else self.parent.depth() + 1


def window():
    widgets = [Widget(None)]
    for i in range(120):
        widgets.append(Widget(widgets[i // 3]))
    return weakref.ref(widgets[0]), widgets[-1].on_click()


def main():
    results = [window() for _ in range(ROUNDS)]
    gc.collect()
    print(sum(depth for ref, depth in results if ref() is None))


main()
