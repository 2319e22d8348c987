import gc


class Button:
    def click(self):
        pass

    def __del__(self):
        print("freed")


button = Button()
button.action = button.click
del button
print("deleted")
gc.collect()
print("collected")
