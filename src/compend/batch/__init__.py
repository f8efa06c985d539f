"""Many clusters summarized into one file, on one process, many, or a Dask cluster."""
