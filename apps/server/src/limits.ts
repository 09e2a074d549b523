/** The limits that the settings scale. Per address they are wide enough for a school behind one router. */
export function limitsFor({ roomsPerAddress, maxRooms }: { roomsPerAddress: number; maxRooms: number }) {
  return {
    rooms: maxRooms,
    roomsPerAddress,
    roomsPerPlayer: 20,
    socketsPerAddress: 5 * roomsPerAddress,
    socketsPerPlayer: 40,
    spectatorsPerRoom: 2000,
    // Every change of seats sends each of them a snapshot, and a host can make changes without end.
    spectatorsPerLobby: 20,
    requestsPerAddressPerMinute: 100 * roomsPerAddress,
    newPlayersPerAddressPerMinute: 5 * roomsPerAddress,
    newPlayersPerAddressPerDay: 50 * roomsPerAddress,
    newRoomsPerAddressPerMinute: 15 * roomsPerAddress,
    sharedRunsPerAddressPerMinute: 2 * roomsPerAddress,
    accountChangesPerAddressPerMinute: Math.ceil(roomsPerAddress / 4),
    reportsPerAddressPerDay: roomsPerAddress,
    newEventsPerAddressPerDay: roomsPerAddress,
    wrongCodesPerAddressPerMinute: Math.ceil(roomsPerAddress / 2),
    storedBytesPerAddressPerDay: 1024 * 1024 * roomsPerAddress,
    bodyBytes: 4096,
    sendBufferBytes: 256 * 1024,
  };
}

export type Limits = ReturnType<typeof limitsFor>;
