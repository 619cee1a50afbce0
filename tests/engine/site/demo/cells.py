# %% [markdown]
# # Cells to run
#
# A notebook whose cells share their variables.

# %%
a = 1
print(a)

# %%
print("apart")

# %%
print(a + 1)

# %%
print(a + 2)

# %%
from puzzles.prediction import Grid

Grid(2, 2, holes=[3])
