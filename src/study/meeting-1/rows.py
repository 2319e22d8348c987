grid = [[0, 0]] * 3
grid[0][0] = 1
grid[1] = [2, 2]
grid[2][1] = 3
print(grid)
