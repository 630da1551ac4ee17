namespace apsis {}
