deal: {number: 25}
