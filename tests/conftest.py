import atexit
import gc

# As the command does. With the defaults, collecting takes as long as importing the frameworks.
gc.set_threshold(100_000, 20, 20)
atexit.register(gc.freeze)
