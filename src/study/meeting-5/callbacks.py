def count(*args):
    return len(args)


class Button:
    on_click = count
    measure = len


button = Button()
button.on_hover = count
print(button.on_click("x"), button.on_hover("x"), Button.on_click("x"))
print(button.measure("abc"))
