import os
import pdb

folder, file = os.path.split(pdb.__file__)
print(file, folder == os.path.dirname(os.__file__))
