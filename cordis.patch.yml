- insert:
    - id: dsh-seek
      name: dsh-seek
