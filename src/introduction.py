class Tank:
    @property
    def litres(self):
        return 40


tank = Tank()
tank.__dict__["litres"] = 5
print(tank.litres, tank.__dict__)
