# Between them, the starter decks hold every card of the set.
decks:
  Ironmark:
    cards:
      {ScoutCar: 1, Apprentices: 1, FoundryGuard: 1, PatrolTank: 2, Mechanic: 1, TankRiders: 1,
       FieldGun: 2, PlatedTank: 1, ScrapHauler: 1, TankHunter: 1, FuelTruck: 2, Foreman: 1,
       FlakWagon: 1, AssaultGun: 1, LineTank: 2, SiegeMortar: 2, Spearhead: 1, MarshalOrsk: 1,
       Landship: 1, Retool: 1, FullThrottle: 1, Smelt: 1, AssemblyLine: 1, ShellBurst: 2,
       WeldedPlates: 1, Overtime: 1, RollingBarrage: 1, TankTraps: 1,
       Scavengers: 1, Sergeant: 1, Storekeeper: 1, WarArtist: 1, Flare: 1}
  Highland:
    cards:
      {Goatherds: 2, Pathfinders: 2, Levy: 1, Poachers: 1, NightRaiders: 2, MuleTrain: 1,
       Herbalist: 1, BeaconKeeper: 1, RidgeRifles: 1, HiddenBattery: 2, Marksman: 1, ClanPiper: 1,
       ClanWarriors: 1, ShieldBearer: 1, Diehards: 1, Claymores: 1, Avengers: 1, PassWardens: 1,
       MountainGun: 2, ElderMaren: 1, FalseTrail: 1, MeltAway: 1, WarCry: 1, Snowbound: 1,
       CallTheClans: 1, Rockslide: 1, Avalanche: 1, EmptyCamp: 1, Deadfall: 1,
       AmmoCart: 1, Drillmaster: 1, Chaplain: 1, GhostColumn: 1, Mercenaries: 1}
  Skyreach:
    cards:
      {SpotterPlane: 1, Cadets: 2, Courier: 1, Codebreakers: 1, SignalsOfficer: 1, RadarStation: 1,
       BarrageBalloon: 1, AirfieldGuard: 2, Interceptor: 2, EscortFighter: 1, LightBomber: 2,
       Paratroopers: 2, Quartermaster: 1, Jammer: 1, DiveBomber: 1, WingCommander: 1, AceValen: 1,
       HeavyBomber: 1, Airship: 1, Recon: 1, Strafe: 2, FlightPlan: 1, Airdrop: 1, Blackout: 1,
       StrayShells: 1, CarpetBombing: 1, DoubleAgent: 1, CutWires: 1, Scramble: 1,
       Riflemen: 1, Envoy: 1, Counterspy: 1, FieldHospital: 1}
