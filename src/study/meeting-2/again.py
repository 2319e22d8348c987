for thing in ([1, 2], (1, 2)):
    thing.__init__([3])
    print(thing)
