class Same:
    def __eq__(self, other):
        return True


class NotDifferent:
    def __ne__(self, other):
        return False


print(Same() != Same(), NotDifferent() == NotDifferent())
