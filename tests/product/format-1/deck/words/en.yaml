motto: Fair winds
