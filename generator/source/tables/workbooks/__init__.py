"""Reads XLSX and ODS files, and gives each cell as the spreadsheet shows it."""
