{
  "closed": true,
  "kind": 1,
  "name": "loop",
  "points": [
    {"speed":100.0,"x":0.0,"y":0.0,},
    {"speed":40.0,"x":200.0,"y":10.0,},
    {"speed":150.0,"x":90.0,"y":160.0,},
  ],
  "precision": 4,
  "resourceType": "GMPath",
}
