"""Speed and memory, beside other labellers. It pins processes to cores, so it needs Linux."""
