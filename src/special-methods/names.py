class Vault:
    def __open(self):
        pass

    def __open__(self):
        pass


print([name for name in vars(Vault) if "open" in name])
