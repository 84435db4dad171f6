// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.30;

/// @title The newest checkpoint of each workflow, kept where its journal's keeper cannot rewrite it
/// @notice Unaudited. It holds no funds, calls no other contract, and has no administrator.
contract CheckpointRegistry {
    struct Workflow {
        address owner;
        uint64 sequence;
        bool paused;
        bytes32 head;
        address guardian;
        address[] writers;
    }

    mapping(bytes32 id => Workflow) private workflows;

    event Registered(bytes32 indexed id, address indexed owner);
    event WritersSet(bytes32 indexed id, address[] writers);
    event GuardianSet(bytes32 indexed id, address guardian);
    event Paused(bytes32 indexed id, address by);
    event Unpaused(bytes32 indexed id);
    event Checkpoint(bytes32 indexed id, uint64 indexed sequence, bytes32 hash);

    error AlreadyRegistered();
    error NotRegistered();
    error NotOwner();
    error NotOwnerOrGuardian();
    error NotWriter();
    error WorkflowPaused();
    error DoesNotExtendHead();

    modifier onlyOwner(bytes32 id) {
        if (msg.sender != registered(id).owner) revert NotOwner();
        _;
    }

    /// @notice Registers a workflow of the caller's. Its id is derived from the caller's address,
    /// so nobody can take, or get ahead of, a name of another owner's.
    function register(bytes32 nameHash, address[] calldata writers, address guardian) external {
        bytes32 id = keccak256(abi.encode(msg.sender, nameHash));
        if (workflows[id].owner != address(0)) revert AlreadyRegistered();
        workflows[id].owner = msg.sender;
        emit Registered(id, msg.sender);
        setWriters(id, writers);
        setGuardian(id, guardian);
    }

    /// @notice Replaces the whole list of accounts that may commit.
    function setWriters(bytes32 id, address[] calldata writers) public onlyOwner(id) {
        workflows[id].writers = writers;
        emit WritersSet(id, writers);
    }

    /// @notice Names the account that may pause beside the owner. Zero means nobody.
    function setGuardian(bytes32 id, address guardian) public onlyOwner(id) {
        workflows[id].guardian = guardian;
        emit GuardianSet(id, guardian);
    }

    /// @notice Makes every commit revert until the owner unpauses.
    function pause(bytes32 id) external {
        Workflow storage workflow = registered(id);
        if (msg.sender != workflow.owner && msg.sender != workflow.guardian) {
            revert NotOwnerOrGuardian();
        }
        workflow.paused = true;
        emit Paused(id, msg.sender);
    }

    function unpause(bytes32 id) external onlyOwner(id) {
        workflows[id].paused = false;
        emit Unpaused(id);
    }

    /// @notice Extends the head. `hashes[i]` is the hash of checkpoint `base + i`, and that of
    /// checkpoint 0 is zero. The stored head must be among them, with at least one after it.
    /// @dev The head may be anywhere in the list, so a writer still succeeds when another has just
    /// committed the first few of the same checkpoints.
    function commit(bytes32 id, uint64 base, bytes32[] calldata hashes) external {
        Workflow storage workflow = registered(id);
        if (workflow.paused) revert WorkflowPaused();
        if (!isWriter(workflow)) revert NotWriter();

        uint64 sequence = workflow.sequence;
        if (sequence < base) revert DoesNotExtendHead();
        uint256 headAt = sequence - base;
        if (headAt + 1 >= hashes.length || hashes[headAt] != workflow.head) {
            revert DoesNotExtendHead();
        }

        for (uint256 i = headAt + 1; i < hashes.length; i++) {
            emit Checkpoint(id, ++sequence, hashes[i]);
        }
        workflow.sequence = sequence;
        workflow.head = hashes[hashes.length - 1];
    }

    /// @notice Everything stored for a workflow. The owner is zero if it is not registered.
    function get(bytes32 id) external view returns (Workflow memory) {
        return workflows[id];
    }

    function registered(bytes32 id) private view returns (Workflow storage workflow) {
        workflow = workflows[id];
        if (workflow.owner == address(0)) revert NotRegistered();
    }

    function isWriter(Workflow storage workflow) private view returns (bool) {
        for (uint256 i = 0; i < workflow.writers.length; i++) {
            if (workflow.writers[i] == msg.sender) return true;
        }
        return false;
    }
}
