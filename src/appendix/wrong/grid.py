grid = [[0, 0]] * 2
grid[0][0] = 1
print(grid)
grid = [[0, 0] for _ in range(2)]
grid[0][0] = 1
print(grid)
