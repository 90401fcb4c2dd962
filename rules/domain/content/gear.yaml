gear:
  steel-sword: {domain: physical, device: sword, bonus: 1}
  leather-boots: {domain: physical, device: boots, bonus: 0}
