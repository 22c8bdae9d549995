"""What every layer uses: records, amounts, dice, errors, and the reading and writing of typed values."""
