def deeds(*a):
    return []
