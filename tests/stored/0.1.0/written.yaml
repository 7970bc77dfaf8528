include: [ada.yaml, bestiary.yaml]
order: [ada, marsh-lurker, lantern-hag]
sides:
  - [{creature: ada}]
  - [{creature: marsh-lurker}, {creature: lantern-hag}]
